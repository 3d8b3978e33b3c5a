// Copied from a browser after playing release 4741129. Add to these; never change them.
export const RELEASED_RECORDS = {
  inHand: {
    local: '{"version":1,"done":["#step=take-all"],"place":"#step=test"}',
    session:
      '{"version":1,"test":{"tables":[[10,9,11],[5,13,8],[6,5,9,8]],"won":1},"sets":{"#rows=3,4,5&rows=1,2,3&rows=2,2":{"help":"off","efforts":[{"begun":true,"skipped":false,"slipped":true,"solved":true},{"skipped":true},{}]}},"openSet":"#help=off&rows=3,4,5&rows=1,2,3&rows=2,2&position=end","name":"Zoë","savedAt":1798580273397}',
  },
  slipped: {
    local: '{"version":1,"done":["#step=take-all"],"place":"#step=test"}',
    session:
      '{"version":1,"test":{"tables":[[10,9,11],[5,13,8],[6,5,9,8]],"won":1,"slip":[5,13,8]},"sets":{"#rows=3,4,5&rows=1,2,3&rows=2,2":{"help":"off","efforts":[{"begun":true,"skipped":false,"slipped":true,"solved":true},{"skipped":true},{}]}},"openSet":"#help=off&rows=3,4,5&rows=1,2,3&rows=2,2&position=end","name":"Zoë","savedAt":1798580275348}',
  },
  passed: {
    local: '{"version":1,"done":["#step=take-all","#step=test"],"place":"#step=recap"}',
    session:
      '{"version":1,"test":{"tables":[[9,13,11],[11,9,13],[1,3,9,11]],"won":3},"sets":{"#rows=3,4,5&rows=1,2,3&rows=2,2":{"help":"off","efforts":[{"begun":true,"skipped":false,"slipped":true,"solved":true},{"skipped":true},{}]}},"openSet":"#help=off&rows=3,4,5&rows=1,2,3&rows=2,2&position=end","name":"Zoë","savedAt":1798580303605}',
  },
};

// Copied from a browser after playing release df4d5c2, which kept a name for each set.
export const NAMED_SETS =
  '{"version":1,"openSet":"#help=off&rows=3,4,5&rows=1,2,3&rows=2,2&position=end","sets":{"#rows=1,2&rows=7&most=2":{"efforts":[{"begun":true,"skipped":false},{}],"name":"Ali","help":"on"},"#rows=9":{"efforts":[{}],"name":"Mei"},"#rows=3,4,5&rows=1,2,3&rows=2,2":{"efforts":[{"begun":true,"skipped":false,"slipped":true,"solved":true},{"skipped":true},{}],"name":"Zoë","help":"off"}}}';
