import { calcRoom } from './calc/room';
import { crackRoom } from './crack/room';
import { enigmaRoom } from './enigma/room';
import { gamesRoom } from './games/room';
import { find, onClick } from './ui/dom';
import { copy, setUpScheme, setUpSkipLink } from './ui/masthead';
import { type Builder, Router } from './ui/router';

const rooms = new Map<string, Builder>([
  ['enigma', enigmaRoom],
  ['crack', crackRoom],
  ['games', gamesRoom],
  ['calc', calcRoom],
]);
const router = new Router(rooms, 'enigma');

setUpScheme();
setUpSkipLink();
onClick('share', () => {
  router.flush();
  void copy(location.href, find('share'));
});
void router.follow();
