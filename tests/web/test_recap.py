"""Coming back to a table."""

from tableside.table.log.telling import STORY_KEPT
from tableside.web.recap import MOST_SHOWN


def recap(who, seen):
    headers = {"cookie": f"seat_{who.id}={who.token}", "accept": "application/json"}
    return who.server.http.get(f"/t/{who.id}/sheets/away/{seen}", headers=headers).json()


def test_a_recap_has_only_what_was_missed_and_admits_what_it_leaves_out(server):
    ann = server.table("deeds")
    seen = ann.request("say", text="Before you left")["version"]
    assert recap(ann, seen) == {"reason": "Nothing has happened since you left."}
    ann.request("narrate", text="The <b>bridge</b> falls.")
    html = recap(ann, seen)["html"]
    assert (
        "The &lt;b&gt;bridge" in html and "Before you left" not in html and "more line" not in html
    )
    for number in range(MOST_SHOWN + 1):
        ann.request("say", text=f"Line {number}")
    assert "2 more lines" in recap(ann, seen)["html"]
    for number in range(STORY_KEPT):
        ann.request("say", text=f"Line {number}")
    assert "Much more happened" in recap(ann, seen)["html"]
