const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// A map is one stop for the Tab key, and the arrow keys move inside it.
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const hint = one("#spot")?.textContent;
for (const map of all(".map")) {
  const cells = all("button", map);
  const enterAt = (first) => cells.forEach((cell) => (cell.tabIndex = cell === first ? 0 : -1));
  enterAt(map.querySelector(".red") ?? cells[0]);
  const choose = ({ target }) => {
    if (!cells.includes(target)) return;
    enterAt(target);
    cells.forEach((cell) => (cell.ariaCurrent = cell === target ? "true" : null));
    one("#spot").textContent = target.dataset.case + "\n" + target.dataset.what;
  };
  map.addEventListener("focusin", choose);
  map.addEventListener("click", choose);
  map.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const from = event.target.getBoundingClientRect();
    const ahead = cells.flatMap((cell) => {
      const to = cell.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const [along, across] = [x * step[0] + y * step[1], Math.abs(x * step[1] + y * step[0])];
      return along > 1 ? [{ cell, distance: along + 20 * across }] : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.cell.focus();
  });
}
one("#quantity")?.addEventListener("change", ({ target }) => {
  all(".map").forEach((map, index) => (map.hidden = index !== target.selectedIndex));
  one("#spot").textContent = hint;
});

const PAGE = 15;
const failures = all(".failure").map((row) => {
  const text = [row.querySelector("summary").textContent, row.dataset.pattern].join(" ");
  return { row, text: text.toLowerCase() };
});
let room = PAGE;
// The filter holds either the name of a finding, or words to look for.
function showFailures() {
  const wanted = one("#filter").value;
  const words = wanted.toLowerCase().split(/\s+/);
  const ofFinding = failures.filter(({ row }) => row.dataset.finding === wanted);
  const found = ofFinding.length ? ofFinding : failures.filter(({ text }) => words.every((word) => text.includes(word)));
  const shown = new Set(found.slice(0, room));
  for (const failure of failures) failure.row.hidden = !shown.has(failure);
  one("#matches").textContent = found.length;
  one("#more").hidden = found.length <= room;
  return found;
}
function filter(text) {
  one("#filter").value = text;
  room = PAGE;
  return showFailures();
}
if (failures.length) {
  showFailures();
  one("#filter").addEventListener("input", ({ target }) => filter(target.value));
  one("#more").addEventListener("click", () => {
    const next = room;
    room *= 4;
    showFailures()[next].row.querySelector("summary").focus();
  });
  for (const link of all("[data-filter]")) {
    link.addEventListener("click", () => {
      const [worst] = filter(link.dataset.filter);
      if (worst) worst.row.open = true;
    });
  }
}

for (const button of all(".copy")) {
  const [command, label] = [button.previousElementSibling, button.textContent];
  button.addEventListener("click", async () => {
    // A page served without TLS has no clipboard, so the command is also selected for Ctrl-C.
    getSelection().selectAllChildren(command);
    button.textContent = "Selected";
    await navigator.clipboard?.writeText(command.textContent);
    if (navigator.clipboard) button.textContent = "Copied";
  });
  button.addEventListener("blur", () => (button.textContent = label));
}
