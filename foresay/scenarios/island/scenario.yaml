format: 1
title: The island mystery
agent: Pip
suggestions: [howto.goal, task.hint, concept.pathogen]
