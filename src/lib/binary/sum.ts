/** An xor within a sentence, or the number to keep, with the punctuation that must not be parted from it. */
export const SUM = /(\(?\d+(?: xor \d+)+ = \d+[).,]*|keep \d+\.)/g;
