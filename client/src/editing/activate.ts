import { type Activate, registerCommand } from '../services';
import { keepClosingBracket } from './escaped-bracket';
import { goToMove } from './go-to-move';
import { keepCursorThroughLongEdits } from './keep-cursor';
import { spareLongLinesFromHints } from './long-lines';
import { newGame } from './new-game';
import { showStatus } from './status';

export const activateEditing: Activate = (services) => {
  registerCommand(services, 'sgf.newGame', newGame);
  registerCommand(services, 'sgf.goToMove', () => goToMove(services));
  showStatus(services);
  services.context.subscriptions.push(keepClosingBracket());
  keepCursorThroughLongEdits(services);
  spareLongLinesFromHints(services);
};
