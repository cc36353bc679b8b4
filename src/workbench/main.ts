import { Disk } from "./model/disk.ts";
import { Sync } from "./model/sync.ts";
import { Workbench } from "./model/workbench.ts";
import type { Project } from "./project.ts";
import { banner, notices } from "./views/banner.ts";
import { dialoguePane } from "./views/dialogue-pane.ts";
import { h } from "./views/dom.ts";
import { keepFocus } from "./views/focus.ts";
import { inspector } from "./views/inspector.ts";
import { statePane } from "./views/state-pane.ts";

const project: Project = JSON.parse(document.getElementById("project")?.textContent ?? "");
const bench = new Workbench(project);
const sync = project.access && new Sync(bench, new Disk(project.access));

bench.reload();
void sync?.follow();
document.body.append(
  banner(bench),
  h("main", {}, dialoguePane(bench), statePane(bench), inspector(bench, sync)),
  notices(bench),
);
keepFocus(bench);
bench.watch(
  () => [bench.isBusy],
  () => document.body.setAttribute("aria-busy", String(bench.isBusy)),
);

addEventListener("keydown", (event) => {
  if (project.origin !== "own" || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void sync?.save();
});
addEventListener("beforeunload", (event) => {
  if (bench.workspace.unsaved.length > 0) event.preventDefault();
});
