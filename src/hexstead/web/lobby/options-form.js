/** A form for whatever options the chosen rules declare, grouped by the module that declares them. */

import { el, fill } from "../shared/dom.js";
import { checkbox, field, menu, titleCase } from "../shared/forms.js";
import { spoken } from "../shared/language.js";

/** @typedef {import("../types.js").Rules["options"][number]} Option */

/** @param {import("./setup.js").Setup} setup */
export function optionsForm(setup) {
  const form = el("div", { class: "stack" });
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  const controls = new Map();

  /** @param {Option} option */
  function optionField(option) {
    const control = controlFor(option, (value) => setup.setOption(option.name, value));
    control.name = option.name;
    controls.set(option.name, control);
    return field(option.label, control, option.help);
  }

  /** @param {Option[]} options */
  function build(options) {
    controls.clear();
    const modules = [...new Set(options.map((option) => option.module))];
    const groups = modules.map((module) => {
      const own = options.filter((option) => option.module === module);
      return el(
        "fieldset",
        { class: "option-group" },
        el("legend", {}, spoken(module)),
        own.map(optionField),
      );
    });
    fill(form, groups);
  }

  // The controls stay while the options do, so that an answer never interrupts typing.
  setup.onchange(() => {
    const declared = (setup.verdict.rules ?? setup.verdict.usual)?.options ?? [];
    const options = declared.filter((option) => option.type !== "map");
    if (options.map((option) => option.name).join() !== form.dataset.built) build(options);
    form.dataset.built = options.map((option) => option.name).join();
    for (const option of options) {
      const control = controls.get(option.name);
      if (!control) continue;
      control.parentElement?.classList.toggle("changed", option.name in setup.choice.options);
      const value = setup.wishes.options[option.name] ?? option.value;
      if (control.type === "checkbox") control.checked = value === true;
      else if (control !== document.activeElement) control.value = String(value);
    }
  });
  return form;
}

/**
 * @param {Option} option
 * @param {(value: import("./setup.js").OptionValue) => void} onpick
 */
function controlFor(option, onpick) {
  if (option.type === "bool") return checkbox(option.value === true, onpick);
  if (option.choices) {
    return menu(
      option.choices.map((choice) => [choice, titleCase(spoken(String(choice)))]),
      option.value,
      onpick,
    );
  }
  const input = el("input", { type: "number", min: option.min, max: option.max, step: 1 });
  input.addEventListener("change", () => {
    if (!input.value) input.value = String(option.value);
    onpick(input.valueAsNumber);
  });
  return input;
}
