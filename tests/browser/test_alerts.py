"""The Alerts sheet. `pushManager` is a stub, so no browser meets a real push service."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import connected, open_menu, picture, press
from tests.support.push import Subscriber, push_service
from tests.support.server import Server

STUB = """(made) => {
  let held = null;
  Object.defineProperty(Notification, "permission", { value: "granted", configurable: true });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.getSubscription = async () => held;
  PushManager.prototype.subscribe = async (options) => (held = { ...made, options, toJSON: () => made });
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"


@pytest.fixture(scope="module")
def alerting(tmp_path_factory):
    db = tmp_path_factory.mktemp("alerts") / "db"
    with push_service() as service, Server(db, "--alert-hosts", service.host) as server:
        yield server, service


def open_alerts(page):
    connected(page)
    open_menu(page, "")
    page.locator('[data-sheet="alerts"]').click()
    expect(page.locator("#alerts")).to_be_visible()
    return page.locator("#alerts")


def test_a_device_is_turned_on_tested_and_removed(device, alerting):
    (server, service), browser = alerting, Subscriber()
    ann = server.table("deeds")
    page = device(ann.url, permissions=["notifications"])
    page.evaluate(STUB, {"endpoint": f"http://{service.host}/device", "keys": browser.keys})
    sheet = open_alerts(page)
    picture(page, "alerts-off")
    press(page, "Alert me on this device")
    expect(sheet).to_contain_text("On, in this browser")
    press(page, "Send a test")
    expect(sheet.get_by_role("status")).to_contain_text("Sent.")
    picture(page, "alerts-on")
    content = browser.read(service.posts.get(timeout=10)[1])

    # The real service worker is handed what was pushed.
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda n: workers.extend(n["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    sheet.get_by_role("button", name="Remove").click()
    expect(sheet.get_by_role("button", name="Alert me on this device")).to_be_visible()
    push = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(content)})
    shown = page.evaluate("""async () => {
      const worker = await navigator.serviceWorker.ready;
      for (let tries = 0; tries < 100; tries++) {
        const [shown] = await worker.getNotifications();
        if (shown) return [shown.title, shown.body, shown.data];
        await new Promise((done) => setTimeout(done, 100));
      }
    }""")
    assert shown == [content["title"], content["body"], f"/t/{ann.id}"]


# Each subscription is new, and outlasts a reload.
LASTING = """(({ base, keys }) => {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "granted" });
  const held = () => {
    if (!localStorage.held) return null;
    const { endpoint, key } = JSON.parse(localStorage.held);
    const unsubscribe = async () => localStorage.removeItem("held");
    return { endpoint, unsubscribe, options: { applicationServerKey: key }, toJSON: () => ({ endpoint, keys }) };
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    localStorage.held ??= JSON.stringify({ endpoint: base + Math.random(), key: [...key] });
    return held();
  };
})"""


def test_a_subscription_that_ends_is_renewed_or_its_person_is_told(device, alerting):
    server, service = alerting
    ann, made = (
        server.table("deeds"),
        {"base": f"http://{service.host}/", "keys": Subscriber().keys},
    )
    page = device(ann.url)
    page.add_init_script(f"{LASTING}({json.dumps(made)})")
    page.reload()
    sheet = open_alerts(page)
    press(page, "Alert me on this device")
    expect(sheet).to_contain_text("On, in this browser")

    def listed():
        bearer = {"Authorization": f"Bearer {ann.token}"}
        return server.http.get(f"/api/tables/{ann.id}/alerts", headers=bearer).json()

    def the_service_ends_it():
        service.status = 410
        press(page, "Send a test")
        expect(sheet).to_contain_text("Stopped, in one browser")
        picture(page, "alerts-stopped")
        service.posts.get(timeout=10)
        service.status = 201

    for ending in (the_service_ends_it, lambda: page.evaluate("delete localStorage.held")):
        [old] = listed()
        ending()
        with page.expect_response("**/push-renewed"):
            page.reload()
        [new] = listed()
        assert (new["gone"], new["fingerprint"] != old["fingerprint"]) == (False, True)
        page.wait_for_function("now => localStorage.push === now", arg=new["fingerprint"])
    page.evaluate("localStorage.permission = 'default'; delete localStorage.held")
    page.reload()
    expect(page.locator("#notices")).to_contain_text("Alerts on this device have stopped")
    picture(page, "alerts-ended")


def test_an_alerts_link_in_a_strange_browser_leads_back_in(device, server):
    ann = server.table("deeds", title="Owl night")
    page = device(f"{server.url}/t/{ann.id}")
    expect(page.get_by_role("heading", name="Came from an alert")).to_be_visible()
    assert "Owl night" not in page.content()
    picture(page, "way-back")
    page.get_by_label("Paste your private link").fill(ann.url)
    press(page, "Open the table")
    connected(page)


def test_an_iphone_is_guided_and_can_use_an_address_that_is_never_shown_again(device, alerting):
    server, service = alerting
    page = device(server.table("deeds").url, user_agent=IPHONE)
    page.evaluate("delete window.PushManager")
    sheet = open_alerts(page)
    expect(sheet.get_by_text("Add to Home Screen")).to_be_visible()
    picture(page, "alerts-iphone")
    field = sheet.get_by_label("Your ntfy topic")
    field.fill("not an address")
    field.press("Enter")
    expect(sheet.get_by_role("alert")).to_contain_text("not a plain web address")
    expect(field).to_have_value("not an address")
    field.fill(f"http://{service.host}/secret-topic")
    field.press("Enter")
    expect(sheet).to_contain_text("On, to your ntfy topic")
    expect(field).to_have_value("")
    assert "secret-topic" not in page.content()
    service.status = 403
    press(page, "Send a test")
    expect(sheet.get_by_role("alert")).to_have_text(
        ["ntfy refused the alert. Posting there is forbidden."]
    )
    picture(page, "alerts-refused")
    service.posts.get(timeout=10)
    service.status = 201


def test_the_page_says_when_it_is_in_view(device, server):
    page = device(server.table("deeds").url)
    connected(page)
    for hidden, said in (("true", "visible=false"), ("false", "visible=true")):
        with page.expect_response(lambda r, said=said: said in (r.request.post_data or "")) as told:
            page.evaluate(f"""Object.defineProperty(document, "hidden", {{ value: {hidden}, configurable: true }});
                document.dispatchEvent(new Event("visibilitychange"))""")
        assert told.value.status == 204
