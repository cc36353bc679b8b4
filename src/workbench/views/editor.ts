import { autocompletion, type CompletionContext, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { xml, xmlLanguage } from "@codemirror/lang-xml";
import { bracketMatching, foldGutter, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Text, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import schema from "../../../schemas/domain.xsd";
import type { Diagnostic, Span } from "../../base/diagnostic.ts";
import { editsOf } from "../lines.ts";
import { vocabularyOf } from "../model/vocabulary.ts";
import { PLAIN_FILE } from "../project.ts";

const EXTENSIONS = [
  lintGutter(),
  lineNumbers(),
  foldGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  history(),
  indentOnInput(),
  bracketMatching(),
  autocompletion(),
  syntaxHighlighting(classHighlighter),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...completionKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "XML source", "data-home": "" }),
];

/** From a place to the end of the tag there, or of its line. */
function rangeOf(doc: Text, { line, column }: Span): { from: number; to: number } {
  const { from: start, to: end, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const close = text.indexOf(">", column - 1);
  return { from: Math.min(start + column - 1, end), to: close < 0 ? end : start + close + 1 };
}

/** One CodeMirror for all files. Each file keeps its own cursor and undo history. */
export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  /** An end tag is offered as a completion. One that came by itself would be doubled by whoever types it. */
  private readonly language = xml({ elements: vocabularyOf(schema), autoCloseTags: false });
  private file: string | undefined;

  constructor(
    parent: HTMLElement,
    private readonly edited: (file: string, text: string) => void,
    private readonly kinds: () => Promise<readonly string[]>,
  ) {
    const view = new EditorView({ parent });
    this.view = view;
    // The list of problems takes its room from the editor, just when something has been typed.
    new ResizeObserver(() => {
      if (view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
    }).observe(parent);
  }

  open(file: string, text: string, readOnly: boolean): void {
    const { view } = this;
    if (file !== this.file) {
      if (this.file !== undefined) this.states.set(this.file, view.state);
      this.file = file;
      view.setState(this.states.get(file) ?? this.stateOf(file, text, readOnly));
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y: "center" }) });
    }
    const old = view.state.doc.toString();
    // Undo must not take back what someone else wrote.
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    if (old !== text) view.dispatch({ changes: editsOf(old, text), annotations });
  }

  /** The line of the cursor. */
  get line(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  goTo(span: Span): void {
    const { from } = rangeOf(this.view.state.doc, span);
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 120 }),
    });
    this.view.focus();
  }

  mark(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.view;
    const marks = diagnostics.flatMap(({ span, severity, message, hint, code }) =>
      span && span.file === this.file
        ? { ...rangeOf(state.doc, span), severity, message: hint ? `${message} ${hint}` : message, source: code }
        : [],
    );
    this.view.dispatch(setDiagnostics(state, marks));
  }

  private stateOf(file: string, doc: string, readOnly: boolean): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
        this.edited(file, state.doc.toString());
    });
    const autocomplete = async (context: CompletionContext) => {
      const typed = context.matchBefore(/(?<=\skind=")[\w-]*/);
      return typed && { from: typed.from, options: (await this.kinds()).map((label) => ({ label })) };
    };
    const language = PLAIN_FILE.test(file) ? [] : [this.language, xmlLanguage.data.of({ autocomplete })];
    return EditorState.create({
      doc,
      extensions: [EXTENSIONS, language, listener, EditorState.readOnly.of(readOnly)],
    });
  }
}
