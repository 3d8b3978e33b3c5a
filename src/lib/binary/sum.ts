/** An xor within a sentence, with the punctuation that must not be parted from it. */
export const SUM = /(\d+(?: xor \d+)+ = \d+[.,]?)/g;
