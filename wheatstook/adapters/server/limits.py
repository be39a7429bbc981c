"""What one client may ask of the transports. Each limit is well above real use, and is listed in docs/api.md."""

MESSAGE_BYTES = 1024 * 1024
JSON_DEPTH = 32
JSON_VALUES = 50_000
JSON_NUMBER = 2**63
CONNECTIONS_PER_PORT = 128
COMMANDS_PER_CONNECTION = 256
MCP_SESSIONS = 1000
RESULT_BYTES = 16_000
REQUEST_ID_LENGTH = 200
CLIENT_NAME_LENGTH = 60

# To send a whole request, or to take what was sent. Past it the connection is dropped.
TRANSFER_SECONDS = 10.0
# How long a read waits for the game thread, which loading a save or the night's calculation can block.
READ_SECONDS = 10.0
# WebSocket clients give up on a command at 15 s, and MCP clients at 60 s.
COMMAND_SECONDS = 14.0
TOOL_SECONDS = 40.0
