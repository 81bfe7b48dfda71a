// Calling the API, which is wherever this script came from.

// A module has no currentScript, but its address is in any stack trace.
const SCRIPT = document.currentScript?.src || new Error().stack.match(/https?:\/\/\S+?embed\.js/)[0];
const address = (path) => new URL(path, SCRIPT.replace(/embed\.js\/?(\?.*)?$/, ""));

const TROUBLE = {
  0: "That didn't get through. Nothing is lost, so try again.",
  400: "This link is torn. Ask your friend to send it again.",
  404: "This game is gone.",
  429: "That's a lot of games! Wait a minute, then try again.",
  503: "The notebook is stuck shut. Try again in a moment.",
};

class ApiError extends Error {
  constructor(status, problem = {}) {
    super(TROUBLE[status] ?? (status === 422 ? problem.detail : TROUBLE[0]));
    this.status = status;
    this.faults = problem.errors ?? [];
  }
}

async function call(method, path, body, headers) {
  let response, answer;
  try {
    const signal = AbortSignal.timeout(15000);
    const options = { method, headers, signal, credentials: "omit", referrerPolicy: "no-referrer" };
    response = await fetch(address(path), { ...options, body: JSON.stringify(body) });
    answer = response.status === 204 ? {} : await response.json();
  } catch {
    throw new ApiError(0);
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

const get = (path) => call("GET", path);
const post = (path, body, headers) => call("POST", path, body, headers);
