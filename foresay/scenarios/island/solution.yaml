# What a generated reply must not give away. It matters only when the generative source is on.
solution:
  topics: [task.answer, task.guess]
  terms:
    [salmonellosis, salmonella, influenza, flu, E. coli, ecoli, Escherichia, norovirus, stomach flu, botulism,
     botulinum, giardiasis, giardia,
     egg, chicken, poultry, milk, water, lettuce, salad, burger, hamburger, beef, oyster, shellfish, bean, bread, juice,
     antitoxin, anti-parasite medicine, bleach]
  cues: [island, outbreak, patient, team, camp, worksheet, diagnosis, everyone sick, them sick, they have, they ate]
