// What a page takes from the network, by Chromium's own count. Whatever its cache answers is left out.

/** `requests` has each address that is asked for, sockets and redirects too, and `bytes` all that comes back. */
export async function watchTraffic(page) {
  const [traffic, asked] = [{ requests: [], bytes: 0 }, new Map()];
  const session = await page.context().newCDPSession(page);
  const count = (url, bytes) => {
    if (bytes > 0) traffic.requests.push(url);
    traffic.bytes += bytes;
  };
  session.on("Network.requestWillBeSent", ({ requestId, request, redirectResponse }) => {
    if (redirectResponse) count(redirectResponse.url, redirectResponse.encodedDataLength);
    asked.set(requestId, request.url);
  });
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) =>
    count(asked.get(requestId), encodedDataLength),
  );
  session.on("Network.webSocketCreated", ({ requestId, url }) => asked.set(requestId, url));
  session.on("Network.webSocketHandshakeResponseReceived", ({ requestId, response }) =>
    count(asked.get(requestId), response.headersText.length),
  );
  session.on("Network.webSocketFrameReceived", ({ response }) => {
    traffic.bytes += Buffer.byteLength(response.payloadData);
  });
  await session.send("Network.enable");
  return Object.assign(traffic, { session });
}
