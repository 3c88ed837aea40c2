"""Inaba and Takahashi's study: does a breakdown detector put better candidates first?"""
