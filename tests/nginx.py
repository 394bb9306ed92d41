"""nginx with the settings of docs/deployment.md. Only its addresses and certificate are changed."""

import socket
import ssl
import subprocess
import time

import httpx

from tests.test_docs import examples

AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
  access_log off; gzip on; gzip_types *;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  include site.conf;
}
"""
CERTIFY = (
    "req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    " -keyout privkey.pem -out fullchain.pem"
)


class Nginx:
    def __init__(self, nginx, openssl, folder, upstream):
        self._nginx, self._folder = nginx, folder
        subprocess.run([openssl, *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        self.url = f"https://{address}"
        (site,) = examples("docs/deployment.md", "nginx")
        for printed, own in (
            ("http://127.0.0.1:8000", upstream),
            ("listen 443", f"listen {address}"),
            ("/etc/letsencrypt/live/chat.example.com", str(folder)),
        ):
            assert printed in site
            site = site.replace(printed, own)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(AROUND)

    def __enter__(self):
        line = [self._nginx, "-e", "stderr", "-p", self._folder, "-c", "nginx.conf"]
        self._process = subprocess.Popen(line)
        while not (self._folder / "nginx.pid").exists():
            assert self._process.poll() is None, "nginx did not start."
            time.sleep(0.05)
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()

    def client(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=30)
