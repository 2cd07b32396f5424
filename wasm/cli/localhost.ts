import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export const usualPort = 8080;

/** What a computer without IPv6 answers. */
const noSuchAddress = ["EADDRNOTAVAIL", "EAFNOSUPPORT"];

/** A client may take localhost for 127.0.0.1 or for ::1, so the port must be ours on both. */
async function listenOnBothAddresses(respond: RequestListener, wanted: number): Promise<string> {
  const ipv4 = createServer(respond).listen(wanted, "127.0.0.1");
  await once(ipv4, "listening");
  const { port } = ipv4.address() as AddressInfo;
  try {
    await once(createServer(respond).listen(port, "::1"), "listening");
  } catch (error) {
    if (!noSuchAddress.includes((error as NodeJS.ErrnoException).code ?? "")) {
      ipv4.close();
      throw error;
    }
  }
  return `http://localhost:${port}/`;
}

/** Serves this computer alone, and gives the address. Without a port, it takes the usual or a free one. */
export function listenOnLocalhost(respond: RequestListener, port?: number): Promise<string> {
  if (port !== undefined) {
    return listenOnBothAddresses(respond, port);
  }
  return listenOnBothAddresses(respond, usualPort).catch(() => listenOnBothAddresses(respond, 0));
}

export function openBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = openers[process.platform] ?? "xdg-open";
  // Detached, so that Ctrl+C stops the server and not the browser.
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be started, so open that address yourself."))
    .unref();
}
