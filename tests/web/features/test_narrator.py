import time

from tests.support.model import Model, completion
from tests.support.server import Server


def test_a_late_arrival_is_told_what_is_sent_and_reads_the_model_as_text(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_NARRATOR_KEY", "sk-hush")
    with (
        Model() as model,
        Server(tmp_path / "t.db", "--narrator", model.url, "--narrator-model", "bard") as server,
    ):
        model.body = completion("<b>Rain</b> on [it](http://x.example).")
        ann = server.table("deeds", bots=2, narrator=True)
        model.gate.clear()
        ann.request("ask_gm", question="Is it wet?")
        assert "answer is on its way" in server.http.get(ann.url, follow_redirects=True).text
        server.http.cookies.clear()
        model.gate.set()
        for _ in range(400):
            if any(passage.get("model") == "bard" for passage in ann.view()["story"]):
                break
            time.sleep(0.05)
        joining = server.http.get(f"/t/{ann.id}/join/{ann.welcome['invitation']}").text
        page = server.http.get(ann.invite("Bo").url, follow_redirects=True).text
        sheet = server.http.get(f"/t/{ann.id}/sheets/narrator").text
        assert all(f"bard at {model.url}" in each for each in (joining, page, sheet))
        assert ("By a language model" in page, "on its way" in page) == (True, False)
        assert "&lt;b&gt;Rain&lt;/b&gt; on [it](http://x.example)." in page
        assert model.authorization == "Bearer sk-hush"
        assert "hush" not in joining + page + sheet + server.log
