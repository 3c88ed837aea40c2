"""The pictures, all drawn in code on the island's 1280 by 720 grid."""
