import messages from '../src/enigma/messages.json';

/** German Army, 7 July 1941, as deciphered by Geoff Sullivan and Frode Weierud. */
export const BARBAROSSA = {
  title: 'a reconnaissance report',
  pasted: messages[0]?.state.text ?? '',
  crib: 'AUFKLXABTEILUNGXVONXKURTINOWA',
  plaintext:
    'AUFKLXABTEILUNGXVONXKURTINOWAXKURTINOWAXNORDWESTLXSEBEZXSEBEZXUAFFLIEGERSTRASZERIQTUNGX' +
    'DUBROWKIXDUBROWKIXOPOTSCHKAXOPOTSCHKAXUMXEINSAQTDREINULLXUHRANGETRETENXANGRIFFXINFXRGTX',
};
