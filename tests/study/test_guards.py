"""The app answers this computer's own pages only."""

import pytest


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:80"])
def test_another_host_name_is_refused(student, host):
    for path in ("/", "/progress/export", "/assets/app.css"):
        response = student.client.get(path, headers={"Host": host})
        assert (response.status_code, response.mimetype) == (400, "text/plain")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.test"},
        {"Origin": "null"},
        {"Origin": "http://localhost:9"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_every_cross_site_post_is_refused(student, app, headers):
    urls = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        if "POST" in rule.methods:
            path = urls.build(rule.endpoint, dict.fromkeys(rule.arguments, 1), method="POST")
            response = student.client.post(path, data={"exam_date": "2030-05-01"}, headers=headers)
            assert response.status_code == 403
    assert student.store.exam_date is None


def test_pages_cannot_be_framed_or_load_from_elsewhere(student):
    policy = student.client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy


@pytest.mark.parametrize("path", ["/practice/x", "/mock/x", "/solve/x", "/assets/base.html.j2"])
def test_what_is_not_there_gets_a_page(student, path):
    response = student.client.get(path)
    assert (response.status_code, "That did not work" in response.text) == (404, True)


def test_bad_requests_get_a_message(student):
    assert "nothing to practice under &#39;&lt;i&gt;" in student.post("/practice", scope="<i>").text
    assert "no steps" in student.post("/practice", scope="statements", mode="steps").text
    assert "whole number" in student.post("/mock", seed="1e9").text
    assert "holds up to 2 MB" in student.post("/solve/knn", data="1" * 2_100_000).text


@pytest.mark.parametrize(
    ("fields", "beside"),
    [
        ({"forms": "1"}, "basics"),
        ({"forms": "1", "trees": "21"}, "trees"),
        ({"forms": "500", "trees": "1"}, "forms"),
        ({"forms": "1", "trees": "1", "choices": "x"}, "choices"),
        ({"forms": "1", "trees": "1", "title": "x" * 300}, "title"),
        ({"forms": "1", "trees": "1", "seed": "x"}, "seed"),
    ],
)
def test_a_bad_handout_is_refused_beside_its_field(student, fields, beside):
    assert f'id="{beside}-error"' in student.post("/handout", **fields).text
