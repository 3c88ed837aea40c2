format: 1
title: The middle school homework helper
agent: Quill
