import { type Activate, registerCommand } from '../services';
import { goToMove } from './go-to-move';
import { keepCursorThroughLongEdits } from './keep-cursor';
import { spareLongLinesFromHints } from './long-lines';
import { newGame } from './new-game';
import { showStatus } from './status';

export const activateEditing: Activate = (services) => {
  registerCommand(services, 'sgf.newGame', newGame);
  registerCommand(services, 'sgf.goToMove', () => goToMove(services));
  showStatus(services);
  keepCursorThroughLongEdits(services);
  spareLongLinesFromHints(services);
};
