format: 1
title: electric circuits
agent: Sparky
suggestions: [circuit, current, series]
