"""The kinds of place that a vault can lie in. Each service is a real one, on loopback."""

import http.client
import json
import os
import random
import shutil
import socket
import subprocess
import threading
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness import wait_until

TOOLS = Path(__file__).parents[2] / ".tools"
USER, PASSWORD = "household", "pässword/1+"


def is_free(port):
    with socket.socket() as probe, suppress(OSError):
        probe.bind(("127.0.0.1", port))
        return True
    return False


def free_ports(count):
    """Below those that the system hands out, so that no other test is given one meanwhile. Two workers never meet."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
    candidates = random.sample(range(21000 + worker % 10 * 1000, 22000 + worker % 10 * 1000), 200)
    return [port for port in candidates if is_free(port)][:count]


def answers(port):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
    with suppress(OSError):
        connection.request("GET", "/")
        return connection.getresponse().status < 500
    return False


class Folder:
    port = None

    def __init__(self, folder):
        self.folder = folder

    def place(self, port=None):
        """The words that name a new place on the command line."""
        return [self.folder / uuid.uuid4().hex / "Our vault"]

    def close(self):
        pass


class Service(Folder):
    def start(self, *command):
        with open(self.folder / "log", "w") as log:
            self.process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log, cwd=self.folder)
        wait_until(lambda: self.process.poll() is not None or answers(self.port))
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def place(self, port=None):
        return [f"http://127.0.0.1:{port or self.port}/{uuid.uuid4().hex}/Our vault"]

    def close(self):
        self.process.kill()
        self.process.wait()


class Rclone(Service):
    def __init__(self, folder):
        self.folder = folder
        (self.port,) = free_ports(1)
        (folder / "files").mkdir()
        options = ["--addr", f"127.0.0.1:{self.port}", "--user", USER, "--pass", PASSWORD, "--config", folder / "none"]
        self.start("rclone", "serve", "webdav", folder / "files", *options)


class Nginx(Service):
    def __init__(self, folder):
        self.folder = folder
        (self.port,) = free_ports(1)
        (folder / "files").mkdir()
        (folder / "users").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n")
        temporary = "".join(f"{name}_temp_path tmp;" for name in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
        (folder / "nginx.conf").write_text(f"""
            load_module {TOOLS}/nginx/usr/lib/nginx/modules/ngx_http_dav_ext_module.so;
            daemon off; master_process off; pid pid; events {{}}
            http {{
                access_log off; {temporary}
                server {{
                    listen 127.0.0.1:{self.port}; root files; client_max_body_size 0;
                    auth_basic Vault; auth_basic_user_file users;
                    dav_methods PUT DELETE MKCOL; dav_ext_methods PROPFIND OPTIONS;
                }}
            }}""")
        self.start(TOOLS / "nginx/usr/sbin/nginx", "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr")


class SeaweedFS(Service):
    def __init__(self, folder):
        self.folder = folder
        ports = iter(free_ports(8))
        numbers = {part: (next(ports), next(ports)) for part in ["master", "volume", "filer", "s3"]}
        self.port = numbers["s3"][0]
        identity = {"name": USER, "credentials": [{"accessKey": USER, "secretKey": PASSWORD}], "actions": ["Admin"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        options = ["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-s3.port.iceberg=0"]
        options += ["-master.peers=none", "-master.volumeSizeLimitMB=64", "-volume.max=32", "-volume.minFreeSpace=0"]
        options += ["-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"]
        for part, (own, grpc) in numbers.items():
            options += [f"-{part}.port={own}", f"-{part}.port.grpc={grpc}"]
        weed = shutil.which("weed") or TOOLS / "seaweedfs/bin/weed"
        self.start(weed, "server", "-dir=.", "-s3", "-s3.config=s3.json", *options)
        wait_until(lambda: self.rclone("mkdir", ":s3:vaults").returncode == 0)
        wait_until(lambda: self.rclone("touch", ":s3:vaults/ready").returncode == 0)

    def rclone(self, *words):
        """Another S3 client than Keepsake's own."""
        options = ["--s3-endpoint", f"http://127.0.0.1:{self.port}", "--s3-provider", "Other", "--retries", "1"]
        options += ["--s3-access-key-id", USER, "--s3-secret-access-key", PASSWORD, "--config", self.folder / "none"]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
        return subprocess.run(["rclone", *words, *options], env=environment, capture_output=True, text=True)

    def place(self, port=None):
        return [f"s3://vaults/{uuid.uuid4().hex}/Our vault", "--endpoint", f"http://127.0.0.1:{port or self.port}"]


class Saboteur(ThreadingHTTPServer):
    """Passes requests on to a service. At a chosen one it passes on half of an upload, and calls `strike`."""

    daemon_threads = True

    def __init__(self, service):
        super().__init__(("127.0.0.1", 0), Relay)
        self.service = service
        self.methods = []
        self.strikes_at = None
        self.strike = None
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        saboteur = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_struck = len(saboteur.methods) == saboteur.strikes_at
        saboteur.methods.append(self.command)
        connection = http.client.HTTPConnection("127.0.0.1", saboteur.service.port, timeout=60)
        headers = {name: value for name, value in self.headers.items() if name != "Expect"}
        connection.request(self.command, self.path, body[: len(body) // 2] if is_struck else body, headers)
        if is_struck:
            connection.close()
            return saboteur.strike()
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        self.send_response(response.status)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_PUT = do_DELETE = do_MKCOL = do_PROPFIND = relay  # noqa: N815

    def log_message(self, *_):
        pass
