import gzip
import threading
from http.client import HTTPConnection

from sitebuild.static_host import StaticHost


def test_the_site_lies_under_its_path_and_gzip_goes_to_those_who_ask(tmp_path):
    (tmp_path / "index.html").write_text("page")

    def get(target, headers):
        connection = HTTPConnection(*host.server_address)
        connection.request("GET", target, headers=headers)
        response = connection.getresponse()
        answer = response.status, response.read()
        connection.close()
        return answer

    with StaticHost(tmp_path, "/a/") as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        plain, outside = get("/a/", {}), get("/index.html", {})
        _, packed = get("/a/", {"Accept-Encoding": "gzip, br"})
        host.shutdown()
    assert (plain, outside[0], gzip.decompress(packed)) == ((200, b"page"), 404, b"page")
