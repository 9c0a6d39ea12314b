// The encounter's name, its rule set, and that one's options.
import { FileButton, html, Select } from "../shared/index.js";
import { tableOf } from "./data.js";
import { Fold, Mistakes, settings, useEditor, useFaulty } from "./editing.js";
import { Keys } from "./fields.js";
import { FolderButton } from "./imports.js";
import { isOn } from "./inputs.js";

/** @import { Data } from "./data.js" */
/** @import { Session } from "./session.js" */

/** @param {{session: Session, offered: Record<string, string>}} props */
export function Rules({ session, offered }) {
  const { forms, edit } = useEditor();
  const { encounter } = session;
  const chosen = typeof encounter.rules === "string" && encounter.rules in offered ? encounter.rules : "";
  const own = `${forms.title}, with ${typeof encounter.rules === "string" ? encounter.rules : "house rules"}`;
  const choices = [...(chosen ? [] : [["", own]]), ...Object.entries(offered)];
  const take = (/** @type {File[]} */ files) => session.take("rules-files", files);
  const options = forms.shapes.options;
  const given = tableOf(encounter.options);
  const about = options
    .filter((each) => each.key in given)
    .map(({ key, kind, label }) => (kind !== "flag" ? `${label} ${given[key]}` : isOn(given[key]) ? label : `${label} off`));
  const faulty = useFaulty(["options"]);
  return html`<section class="panel" aria-label="Rules">
    <${Keys} entries=${forms.shapes.encounter} path=${[]} value=${encounter} usual=${{ title: session.sheet?.title }} always=${["title"]} more=${false}
      onChange=${(/** @type {Data} */ changes, stroke = "") => edit(settings([], changes), stroke)} />
    <div class="row">
      <${Select} label="Rule set" choices=${choices} value=${chosen}
        onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => edit([{ do: "rules", id: target.value }])} />
      <${FileButton} label="Own rules files" onFiles=${take} />
      <${FolderButton} label="Own rules folder" onFiles=${take} />
    </div>
    <${Mistakes} path=${["rules"]} />
    <${Fold} title="Options" about=${about.join(", ")} faulty=${faulty}>
      <p class="quiet">${forms.text}</p>
      <${Keys} key=${forms.title} explained entries=${options} path=${["options"]} value=${given} always=${options.map((each) => each.key)}
        onChange=${(/** @type {Data} */ changes, stroke = "") => edit(settings(["options"], changes), stroke)} />
      <${Mistakes} path=${["options"]} only />
    <//>
  </section>`;
}
