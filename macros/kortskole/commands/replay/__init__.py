"""Replaying written games through the engine, and checking what their authors expect."""

from kortskole.commands.replay.runner import Replay, replay_document, replay_file

__all__ = ["Replay", "replay_document", "replay_file"]
