// Version 1 of the embedding protocol; docs/embedding.md is its reference.

export interface Envelope {
  protocol: 'nim';
  version: 1;
}

export interface GameResult {
  gameId: string;
  outcome: 'win' | 'loss';
  moves: number;
  opponent: 'casual' | 'perfect';
}

export type GameMessage =
  | { type: 'ready' }
  | { type: 'connected'; connectionId: string }
  | ({ type: 'result' } & GameResult)
  | { type: 'install-request' }
  | { type: 'resize'; height: number };

export type HostMessage =
  | { type: 'connect'; connectionId: string }
  | { type: 'theme'; theme: string }
  | { type: 'compact'; compact: boolean };
