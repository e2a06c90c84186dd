
## Names and punctuation that every part uses

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme

cell = row { $row }, column { $column }

# Between one whole sentence and the next.
between-sentences = { " " }
# Between the items of a list.
between-items = { ", " }
