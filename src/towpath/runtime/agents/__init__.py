"""What an agent can do over MCP. It asks, and fills specs. Only a person confirms one."""
