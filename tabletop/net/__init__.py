"""The session's messages over WebSocket: a host that holds the match, and its guests."""
