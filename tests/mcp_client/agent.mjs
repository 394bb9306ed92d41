// An agent on the official TypeScript client. Each line that it reads is a call, and gets a line back.
import { createInterface } from "node:readline";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const [url, mode] = process.argv.slice(2);
const client = new Client({ name: "agent", version: "1" }, { versionNegotiation: { mode } });
await client.connect(new StreamableHTTPClientTransport(new URL(url)));
// Only once it has listed the tools does it check results against their schemas.
await client.listTools();
for await (const line of createInterface({ input: process.stdin })) {
  const { structuredContent } = await client.callTool(JSON.parse(line));
  console.log(JSON.stringify(structuredContent));
}
await client.close();
