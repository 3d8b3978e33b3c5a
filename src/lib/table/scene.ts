import type { Bundle } from '$lib/nim/bundles';
import type { Move, Position } from '$lib/nim/rules';

/** What lies on the table. A game's view is one, and a still picture needs only the first two. */
export interface Scene {
  readonly start: Position;
  readonly position: Position;
  readonly selection?: Move | null;
  readonly moves?: readonly Move[];
  readonly phase?: string;
  readonly won?: boolean;
  readonly personToMove?: boolean;
  readonly canSelect?: boolean;
}

/** Without `onselect`, the counters are not buttons. */
export interface BoardProps {
  scene: Scene;
  /** The move that a hint means. */
  marked?: Move;
  /** Lies under a cloth, as the third question asks. */
  coveredRow?: number;
  onselect?: (move: Move) => void;
  onclear?: () => void;
}

/** What a table in bundles points out. */
export interface BundleMarks {
  /** Says of each size whether it is paired, and rings the bundles that are left over. */
  readonly judged?: boolean;
  readonly ringed?: readonly Bundle[];
  /** So many counters at the end of each row are not in a bundle yet. */
  readonly loose?: number;
}
