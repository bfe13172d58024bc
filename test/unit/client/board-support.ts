import { applyEdits } from '../../../server/src/core/syntax/edit';

/** An editor whose cursor moves at once. The test reports that move back when it likes, as VS Code does a little later. */
export const editorAt = (offset) => ({
  offset,
  moveTo(to) {
    this.offset = to;
  },
});

/** A document in memory. Set `current` to the `CurrentNode` that should hear of its changes. */
export class FakeText {
  uri = 'memory:/game.sgf';
  version = 1;
  current;
  locked;
  commands = [];

  constructor(
    public content,
    public editors = [],
  ) {}

  clamp = (offset) => Math.min(offset, this.content.length);
  cursors = () => this.editors;
  lock = async () => this.locked;
  run = async (command) => void this.commands.push(command);
  save = async () => (this.commands.push('save'), false);
  apply = async (edits) => (this.change(edits), true);

  change(edits, cause = 'edit') {
    this.content = applyEdits(this.content, edits);
    this.version++;
    this.current.onTextChanged(edits, cause);
  }
}
