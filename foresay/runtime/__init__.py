"""The asyncio loop: seats, timers and the embedded broker."""
