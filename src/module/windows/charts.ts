// The window in which the GM edits the rule sets' charts.
import { copyOf, entriesIn, equal, initialOf, pick, validate, type RuleSet, type Shape } from "../../rules/core";
import { hasText, t } from "../i18n/localize";
import { confirm } from "../i18n/notify";
import { houseRule, houseRules, rulesInUse } from "../world/settings";
import { listIn, type Form } from "./form";
import { Panel, type Actions } from "./panel";
import { render } from "./templates";
import { openWindow } from "./window";

const isOneControl = (shape: Shape): boolean =>
  shape.kind === "maybe" || shape.kind === "list" ? isOneControl(shape.of) : shape.kind !== "group";

/** A list whose rows have one control for each field is drawn as a table. */
function gridOf(labels: string, key: string, shape: Shape, value: unknown) {
  if (shape.kind !== "list" || shape.of.kind !== "group") return null;
  const fields = Object.entries(shape.of.fields).filter(([name, { fieldless }]) => name !== "id" && !fieldless);
  if (!fields.every(([, field]) => isOneControl(field))) return null;
  const columns = fields.map(([name]) => ({ name, label: t(`${labels}.${name}`) }));
  const rows = listIn(value).map((_, at) => ({
    at,
    cells: columns.map(({ name, label }) => ({
      path: `${key}.${at}.${name}`,
      label: t("charts.cell", { label, row: at + 1 }),
    })),
  }));
  return { columns, rows };
}

const withCharts = () => rulesInUse().filter(({ charts }) => charts?.length);

class ChartsPanel extends Panel {
  /** Only one chart is drawn at a time, since a long one has hundreds of fields. */
  private opened = "";

  override size() {
    return { width: 980, height: 620 };
  }

  private get rules(): RuleSet | undefined {
    const all = withCharts();
    const isPlayed = ({ id }: RuleSet) => game.actors.some(({ type }) => type === id);
    return all.find(({ id }) => id === this.tab) ?? all.find(isPlayed) ?? all[0];
  }

  protected override forms(): Record<string, Form> {
    const { rules } = this;
    if (!rules) return {};
    const shape = pick<Record<string, unknown>, string>({ ...rules.settings, type: undefined }, rules.charts ?? []);
    const read = () => copyOf(shape, houseRules(rules));
    const change: Form["change"] = (edit, path) => {
      const [value, [key = ""]] = [read(), path.split(".")];
      edit(value);
      return houseRule(rules, key).set(validate(shape, value)[key]);
    };
    return { main: { shape, value: read(), labels: `${rules.id}.charts`, editable: game.user.isGM, change } };
  }

  html(): Promise<string> {
    const { rules } = this;
    const base = this.base();
    const values = entriesIn(base.forms.main?.value);
    const keys = rules?.charts ?? [];
    const shown = keys.find((key) => key === this.opened) ?? keys[0];
    const charts = keys.map((key) => ({ key, label: t(`${rules?.id}.charts.${key}`), active: key === shown }));
    const shape = shown && rules?.settings.fields[shown];
    const labels = `${rules?.id}.charts.${shown}`;
    return render("shared/charts", {
      ...base,
      rules: rules?.id,
      tabs: withCharts().map(({ id }) => ({ id, label: t(`${id}.name`), active: id === rules?.id })),
      charts,
      chart: shape && {
        key: shown,
        label: t(labels),
        hint: hasText(`${labels}.hint`) && t(`${labels}.hint`),
        grid: gridOf(labels, shown, shape, values[shown]),
        isEdited: !equal(values[shown], initialOf(shape)),
      },
    });
  }

  private async reset(key: string): Promise<void> {
    const { rules } = this;
    const shape = rules?.settings.fields[key];
    if (!rules || !shape) return;
    const question = t("charts.resetQuestion", { chart: t(`${rules.id}.charts.${key}`) });
    if (await confirm("charts.reset", question)) await houseRule(rules, key).set(initialOf(shape));
  }

  protected override actions(): Actions {
    return { showChart: ({ chart = "" }) => (this.opened = chart), reset: ({ chart = "" }) => this.reset(chart) };
  }
}

export const openCharts = (): Promise<void> =>
  openWindow({
    id: "charts",
    title: t("charts.title"),
    icon: "fa-table-list",
    panel: (frame) => new ChartsPanel(frame),
  });
