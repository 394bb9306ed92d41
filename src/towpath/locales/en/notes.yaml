# What searching the notes listens for. As in words.yaml, each list is one regular expression.
lists:
  # Says nothing of a question's subject. The phrases that only frame a question come first.
  stop:
    - "(?:tell|show) (?:me|us)(?: more| a bit| a little)?|(?:like|want|need|love|curious) to (?:know|hear|learn|understand|see|find out)(?: more)?|should i know|i'?m curious|i wonder|(?:can|could) you explain|you mentioned|thanks?(?: you)?|got it|please"
    - "[a-z]{1,6}n't|(?<=')(?:s|re|ve|ll|d|m)|an?|the|this|that|these|those|there|here|it|its|i|me|my|we|us|our|you|your|they|them|their|he|him|his|she|her"
    - am|is|are|was|were|be|been|being|do|does|did|have|has|had|will|would|could|can|should|shall|might|get|got
    - to|of|in|on|at|for|from|with|by|as|about|into|and|or|but|so|if|than|then|also|any|some|just|ok|okay|hi|hello
    - "what|whats|which|who|whom|whose|when|where|why|how(?: much| many| long| often| soon)?"
  # A question with one of these is about what was just said.
  refers: ["it|its|that|this|those|these|they|them|their|he|she|his|her|(?<!is )(?<!are )there|^\\W*(?:and|so|but)|what about|how about|one"]
  goes_on: ["more|go on|continue|carry on|keep going|what else|anything else|and then|details?|elaborate|next"]
  leans_back: ["it|its|this|that|these|those|they|their|he|she|his|her|however|but|also|so|then|otherwise|for example|instead"]
