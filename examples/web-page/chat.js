import { loadDomain } from "probdial";

const [log, input, beliefs] = ["#log", "input", "table"].map((selector) => document.querySelector(selector));

/** As text, never as markup: the system repeats what users say. */
function show(className, textContent) {
  log.append(Object.assign(document.createElement("p"), { className, textContent }));
  // The form is right under the log, so this brings the newest line into view.
  input.form.scrollIntoView({ block: "nearest" });
}

function showBeliefs(dialogue) {
  beliefs.replaceChildren();
  for (const name of dialogue.names().filter((each) => each.startsWith("slot("))) {
    const [{ value, probability }] = dialogue.marginal(name);
    const row = beliefs.insertRow();
    row.insertCell().textContent = name;
    row.insertCell().textContent = value;
    row.insertCell().append(Object.assign(document.createElement("meter"), { value: probability }));
  }
}

// This domain imports only probdial: libraries. One that imports files of its own would also pass `resolve`.
const response = await fetch("../../domains/table-booking/table-booking.xml");
const domain = await loadDomain({ file: "table-booking.xml", text: await response.text() });
const dialogue = await domain.start();
for (const words of dialogue.last.said) show("system", words);
dialogue.on("say", (words) => show("system", words));
dialogue.on("turn", () => showBeliefs(dialogue));

input.form.addEventListener("submit", (event) => {
  event.preventDefault();
  show("user", input.value);
  dialogue.send({ user: input.value }).catch(({ message }) => show("error", message));
  input.value = "";
});
input.disabled = false;
input.focus();
