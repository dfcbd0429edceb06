"""The least that a command can cost on this stack: commit one row, send a fixed message to every socket."""

import argparse
import socket
import sqlite3
from contextlib import suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

parser = argparse.ArgumentParser()
parser.add_argument("--data-dir", type=Path)
folder = parser.parse_known_args()[0].data_dir
folder.mkdir()

db = sqlite3.connect(folder / "baseline.db")
db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE command (body TEXT)")
app = FastAPI()
sockets = []


@app.post("/command")
async def command(body: dict):
    with db:
        db.execute("INSERT INTO command VALUES (?)", [str(body)])
    for each in sockets:
        await each.send_text("<p>Something has happened</p>")
    return {"ok": True}


@app.websocket("/socket")
async def watch(websocket: WebSocket):
    await websocket.accept()
    sockets.append(websocket)
    with suppress(WebSocketDisconnect):
        await websocket.receive_text()


listener = socket.create_server(("127.0.0.1", 0))
print(f"Host link: http://127.0.0.1:{listener.getsockname()[1]}/?key=none", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=75)).run([listener])
