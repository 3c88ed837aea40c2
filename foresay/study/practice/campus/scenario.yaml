format: 1
title: The campus help desk
agent: Compass
