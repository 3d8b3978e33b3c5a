/** None says who wins: that is for the class to find. */
export const PRESETS: { name: string; rows: number[]; most?: number }[] = [
  { name: 'Usual game', rows: [3, 5, 7] },
  { name: 'One fewer', rows: [3, 5, 6] },
  { name: 'Two rows', rows: [7, 10] },
  { name: 'Small table', rows: [1, 2, 3] },
  { name: 'Doubling', rows: [1, 2, 4] },
  { name: 'One row', rows: [7], most: 2 },
];
