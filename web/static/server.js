// Talking to the server. Every failure is an Error whose message can be shown as it is.

export const UNREACHABLE = "The server could not be reached.";

export async function request(address, options) {
  let response, text;
  try {
    response = await fetch(address, options);
    text = await response.text();
  } catch {
    throw new Error(UNREACHABLE);
  }
  if (!response.ok) throw Object.assign(new Error(text), { status: response.status });
  return { text, headers: response.headers };
}

export async function ask(address, body) {
  const isFile = body instanceof Blob;
  const options = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const reply = JSON.parse((await request(address, options)).text);
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}
