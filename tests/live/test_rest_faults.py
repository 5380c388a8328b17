"""What every vendor's reader makes of each kind of reply."""

import time
from email.utils import formatdate

import httpx
import pytest

from tests.live.rest_server import DROP, HANG, TOKEN, TRICKLE, serve
from tests.live.rest_vendors import AZURE, GCP, VENDORS, arm_error, google_error
from tfcheck.sources.cloud.calls import ReadError, TransientError, UnreachableError
from tfcheck.sources.cloud.rest import http


@pytest.fixture
def cloud(monkeypatch, tmp_path):
    with serve(monkeypatch, tmp_path) as served:
        yield served


@pytest.fixture(params=VENDORS)
def vendor(request):
    return VENDORS[request.param]


def test_present(cloud, vendor):
    cloud.on(vendor.path, vendor.present)
    reader = cloud.reader()
    assert reader.handles(vendor.query)
    found = reader.read(vendor.query)
    assert (found.outcome, found.status, found.external_name) == ("present", vendor.status, vendor.query.external_name)
    assert {name: found.attributes[name] for name in vendor.attributes} == vendor.attributes
    assert {TOKEN, f"Bearer {TOKEN}"} & set(cloud.gets[0].headers.values())
    assert TOKEN in cloud.secrets
    assert all(each.method == "GET" or each.path == "/oauth/token" for each in cloud.requests)


def test_absent(cloud, vendor):
    cloud.on(vendor.path, vendor.absent)
    assert cloud.read(vendor.query).outcome == "absent"


def test_a_404_about_something_else_is_not_absence(cloud, vendor):
    for reply in (vendor.wrong_place, (404, b"<html>Not Found</html>"), (404, {})):
        cloud.on(vendor.path, reply)
        with pytest.raises(ReadError, match="404"):
            cloud.read(vendor.query)


@pytest.mark.parametrize("status", [401, 403])
def test_a_denial_names_the_permission_and_is_not_retried(cloud, vendor, status):
    cloud.on(vendor.path, (status, vendor.denied))
    with pytest.raises(ReadError, match=vendor.permission):
        cloud.read(vendor.query)
    assert len(cloud.gets) == 1


def test_throttling_is_retried_after_the_time_asked(cloud, vendor):
    cloud.on(vendor.path, (429, {}, {"Retry-After": 7}), vendor.present)
    assert cloud.read(vendor.query).outcome == "present"
    assert 7 <= cloud.sleeps[0] < 8


@pytest.mark.parametrize("reply", [(503, b"Service Unavailable"), DROP])
def test_a_lasting_fault_is_given_up_on(cloud, vendor, reply):
    cloud.on(vendor.path, reply)
    with pytest.raises(TransientError):
        cloud.read(vendor.query)
    assert len(cloud.gets) == 3


def test_a_hang_costs_two_timeouts(cloud, vendor):
    cloud.on(vendor.path, HANG)
    reader = cloud.reader(timeout=0.2)
    for _ in range(3):
        with pytest.raises(UnreachableError, match="did not answer"):
            reader.read(vendor.query)
    assert len(cloud.gets) <= 2


def test_a_malformed_body(cloud, vendor):
    shapes = {"items": [7], "environmentInstances": [7]}
    for body in (b'{"cut": ', b"[]", b"\xff\xfe\xfd", b"[" * 100_000, {}, shapes):
        cloud.on(vendor.path, (200, body))
        with pytest.raises(ReadError, match="malformed"):
            cloud.read(vendor.query)


def test_a_redirect_is_not_followed(cloud, vendor):
    cloud.on(vendor.path, (302, b"", {"Location": f"{cloud.url}/moved"}))
    with pytest.raises(ReadError, match="redirect"):
        cloud.read(vendor.query)
    assert [each.path for each in cloud.gets] == [vendor.path]


def test_an_error_never_quotes_the_token(cloud, vendor):
    cloud.on(vendor.path, (401, arm_error("InvalidAuthenticationToken", "x" * 460 + TOKEN)))
    with pytest.raises(ReadError) as caught:
        cloud.read(vendor.query)
    assert TOKEN[:8] not in str(caught.value)


def test_the_timeout_covers_a_reply_that_trickles(cloud):
    cloud.on(AZURE.path, TRICKLE)
    with pytest.raises(UnreachableError):
        cloud.reader(timeout=0.2).read(AZURE.query)


def test_a_refused_connection(cloud, monkeypatch):
    def refuse(*_, **__):
        raise httpx.ConnectError("[Errno 111] Connection refused")

    monkeypatch.setattr(httpx.Client, "send", refuse)
    with pytest.raises(UnreachableError, match="refused"):
        cloud.read(AZURE.query)


def test_the_body_is_bounded(cloud, monkeypatch):
    monkeypatch.setattr(http, "MOST_BYTES", 100)
    cloud.on(AZURE.path, AZURE.present)
    with pytest.raises(ReadError, match="more than"):
        cloud.read(AZURE.query)


def test_google_throttles_with_a_403(cloud):
    cloud.on(GCP.path, (403, google_error(403, "rateLimitExceeded")), GCP.present)
    assert cloud.read(GCP.query).outcome == "present"


def test_every_way_to_say_how_long_to_wait():
    soon = time.time() + 30
    assert http.retry_after({"retry-after": formatdate(soon)}) == pytest.approx(30, abs=3)
    assert http.retry_after({"x-ratelimit-reset": str(int(soon * 1000))}) == pytest.approx(30, abs=3)
    assert http.retry_after({"x-ratelimit-reset": "1500"}) == 1.5
    assert http.retry_after({"retry-after": "soon"}) is http.retry_after({}) is None
