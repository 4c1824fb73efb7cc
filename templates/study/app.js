// Every page works without this file. It adds one-key shortcuts, saving as you go, the clock
// and the tables beside the question.

const LATE = 10 * 60_000;
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";

addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (!isPlain || !/^[a-z]$/i.test(event.key) || event.target.matches(TYPING)) return;
  const control = document.querySelector(`[data-key="${event.key.toLowerCase()}"]`);
  if (!control) return;
  event.preventDefault();
  control.focus({ preventScroll: control.matches(".opens-tables") });
  control.click();
});

for (const form of document.querySelectorAll("form[data-saves-itself]")) {
  const status = document.querySelector("#saved");
  const ownNumber = form.querySelector(".numbers [aria-current]");
  // Saves go one at a time, so that an earlier choice cannot overtake a later one.
  let saving = Promise.resolve();
  let unsaved = 0;

  const save = async () => {
    const fields = new URLSearchParams(new FormData(form));
    const response = await fetch(location.pathname, {
      method: "POST",
      body: fields,
      keepalive: true,
    }).catch(() => null);
    unsaved -= 1;
    if (response?.redirected) return location.assign(response.url);
    status.className = response?.ok ? "about" : "error";
    if (!response?.ok) {
      status.textContent = "Not saved. Start stepkey study again, then press Next.";
    } else if (!unsaved) {
      status.textContent = "Saved.";
      ownNumber.classList.toggle("answered", fields.has("letter"));
      ownNumber.classList.toggle("flagged", fields.has("flag"));
      const state = [fields.has("letter") ? "answered" : "blank", fields.has("flag") && "flagged"];
      ownNumber.ariaLabel = [ownNumber.value, ...state].filter(Boolean).join(", ");
    }
  };

  form.addEventListener("change", () => {
    status.textContent = "";
    unsaved += 1;
    saving = saving.then(save);
  });
}

for (const link of document.querySelectorAll(".opens-tables")) {
  const panel = document.querySelector("#tables");
  let loading;

  const load = async () => {
    const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
    panel.append(page.querySelector("#table-list"));
  };

  link.addEventListener("click", async (event) => {
    event.preventDefault();
    loading ??= load().catch(() => location.assign(link.href));
    if (!panel.togglePopover()) return;
    await loading;
    (panel.querySelector("[open] summary") ?? panel.querySelector("summary"))?.focus();
  });
}

for (const timer of document.querySelectorAll("[role=timer]")) {
  const deadline = Date.now() + timer.dataset.seconds * 1000;
  const ticking = setInterval(() => {
    const left = Math.max(deadline - Date.now(), 0);
    timer.textContent = new Date(Math.ceil(left / 1000) * 1000).toISOString().slice(12, 19);
    timer.classList.toggle("late", left < LATE);
    if (left) return;
    clearInterval(ticking);
    location.assign(timer.dataset.then);
  }, 250);
}
