// The site's page. It signs the user in, and keeps Parlour's page supplied with a token.

const RETRY_SECONDS = 5;

const [form, frame, notice, chips, signOut] =
  ["sign-in", "games", "notice", "chips", "sign-out"].map((id) => document.getElementById(id));
let timer;

const post = (path, body) => fetch(path, { method: "POST", body }).catch(() => Response.error());

async function renew() {
  const response = await post("/pass");
  const pass = response.ok && (await response.json());
  const isStranger = response.status === 401;
  clearTimeout(timer);
  notice.textContent = pass || isStranger ? "" : "The games are closed just now. Please wait.";
  if (isStranger) return frame.src ? location.reload() : (form.hidden = false);
  // The next token is asked for when half of this one's life has passed.
  timer = setTimeout(renew, 1000 * (pass ? pass.seconds / 2 : RETRY_SECONDS));
  if (!pass) return;
  const { url, token } = pass;
  if (frame.src) frame.contentWindow.postMessage({ type: "parlour:token", token }, url);
  else frame.src = `${url}#token=${token}`;
  form.hidden = true;
  frame.hidden = signOut.hidden = false;
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== new URL(frame.src).origin) return;
  if (data.type === "parlour:balance") chips.textContent = `${data.balance.toLocaleString()} chips`;
  // The token ran out all the same, perhaps while the computer slept.
  if (data.type === "parlour:needs-token") renew();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { status } = await post("/sign-in", new URLSearchParams(new FormData(form)));
  if (status === 401) notice.textContent = "That name and password do not match.";
  else await renew();
});

signOut.addEventListener("click", async () => {
  await post("/sign-out");
  location.reload();
});

renew();
