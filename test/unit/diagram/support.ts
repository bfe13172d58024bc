import { compose, gameNumbered, select } from '../../../server/src/core/diagram/compose';

export const diagramOf = (text, view = {}) => compose(select(gameNumbered(text), view), view);

export const lines = (text) => text.replace(/^\n/, '').replace(/^ *\| ?/gm, '');

export const HOSTILE = `<script>alert(1)</script>"'&amp;\x00\x1b[31m\ud800\uffff\u202e`;

/** Black takes a ko with move 2, and White takes it back with move 5. */
export const ko = (root = '') => `(;SZ[5]${root}AB[ba][ab][bc]AW[ca][db][cc];W[bb];B[cb];W[ee];B[];W[bb])`;
