"""Real Redis, S3 and SMTP servers on loopback."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from email import message_from_bytes, policy

import boto3
import pytest
from aiosmtpd.controller import Controller
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from redis import Redis, RedisError


def free_ports(count):
    with ExitStack() as held:
        taken = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in taken]


def eventually(condition):
    for _ in range(600):
        with suppress(RedisError, BotoCoreError, ClientError):
            if condition():
                return
        time.sleep(0.1)
    pytest.fail("It never happened.")


@contextmanager
def program(name, *arguments, package, cwd):
    if not shutil.which(name):
        missing = f"{name} is not installed: it comes with {package}."
        (pytest.fail if "CI" in os.environ else pytest.skip)(missing)
    with subprocess.Popen([name, *arguments], cwd=cwd) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def redis_server(folder, port):
    flags = ["--bind", "127.0.0.1", "--port", str(port)]
    with program("redis-server", *flags, package="Redis", cwd=folder):
        eventually(Redis.from_url(f"redis://127.0.0.1:{port}").ping)
        yield


@contextmanager
def s3_server(folder):
    """SeaweedFS with one private bucket. Gives the settings that point Pairplay at it."""
    key, secret = "pairplay", "only-for-this-test"
    owner = {"name": key, "credentials": [{"accessKey": key, "secretKey": secret}]}
    (folder / "s3.json").write_text(json.dumps({"identities": [owner | {"actions": ["Admin"]}]}))
    parts = ("master", "volume", "filer", "s3")
    names = [f"{part}.port{kind}" for part in parts for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    options = ports | {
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
    endpoint = f"http://127.0.0.1:{ports['s3.port']}"
    client = boto3.client(
        "s3",
        endpoint_url=endpoint,
        region_name="us-east-1",
        aws_access_key_id=key,
        aws_secret_access_key=secret,
        config=Config(retries={"total_max_attempts": 1}),
    )
    flags = [f"-{name}={value}" for name, value in options.items()]
    with program("weed", "server", *flags, package="SeaweedFS, an S3 server", cwd=folder):
        eventually(lambda: client.create_bucket(Bucket="media"))
        # A new server holds up its first writes, for longer than Pairplay waits.
        for name in ("first", "second"):
            client.put_object(Bucket="media", Key=name, Body=bytes(10_000))
            client.delete_object(Bucket="media", Key=name)
        yield {
            "S3_BUCKET": "media",
            "S3_ENDPOINT_URL": endpoint,
            "S3_ACCESS_KEY_ID": key,
            "S3_SECRET_ACCESS_KEY": secret,
        }


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@contextmanager
def smtp_server():
    inbox = Inbox()
    [inbox.port] = free_ports(1)
    server = Controller(inbox, hostname="127.0.0.1", port=inbox.port, server_hostname="localhost")
    server.start()
    try:
        yield inbox
    finally:
        server.stop()
