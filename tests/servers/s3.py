import json
import signal
from contextlib import suppress

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from tests.servers.server import Server, free_port

KEY, SECRET = "pairplay", "only-for-this-test"
PORTS = [
    f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")
]
OPTIONS = {
    "dir": ".",
    "ip": "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.peers": "none",
    "master.telemetry": "false",
    "master.volumeSizeLimitMB": 16,
    "volume.max": 32,
    "volume.minFreeSpace": 0,
    "filer.localSocket": "filer.sock",
    "s3": "true",
    "s3.config": "s3.json",
    "s3.localSocket": "s3.sock",
    "s3.port.iceberg": 0,
}


class S3(Server):
    """SeaweedFS with one private bucket. `settings` point Pairplay at it."""

    stop_signal = signal.SIGKILL  # it lingers otherwise

    def __init__(self, folder):
        keys = [{"accessKey": KEY, "secretKey": SECRET}]
        owner = {"name": KEY, "credentials": keys, "actions": ["Admin"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [owner]}))
        ports = set()
        while len(ports) < len(PORTS):
            ports.add(free_port())
        options = OPTIONS | dict(zip(PORTS, ports, strict=True))
        self.url = f"http://127.0.0.1:{options['s3.port']}"
        self.settings = {
            "S3_BUCKET": "media",
            "S3_ENDPOINT_URL": self.url,
            "S3_ACCESS_KEY_ID": KEY,
            "S3_SECRET_ACCESS_KEY": SECRET,
        }
        self._client = boto3.client(
            "s3",
            endpoint_url=self.url,
            region_name="us-east-1",
            aws_access_key_id=KEY,
            aws_secret_access_key=SECRET,
            config=Config(retries={"total_max_attempts": 1}),
        )
        flags = [f"-{name}={value}" for name, value in options.items()]
        super().__init__(["weed", "server", *flags], folder / "s3.log", cwd=folder)

    def ready(self):
        with suppress(BotoCoreError, ClientError):
            return self._client.create_bucket(Bucket="media")
        return False

    def start(self):
        super().start()
        # A new server holds up its first writes, for longer than Pairplay waits.
        for name in ("first", "second"):
            self._client.put_object(Bucket="media", Key=name, Body=bytes(10_000))

    def empty(self):
        for each in self._client.list_objects_v2(Bucket="media").get("Contents", []):
            self._client.delete_object(Bucket="media", Key=each["Key"])
