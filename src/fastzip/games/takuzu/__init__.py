"""Takuzu, also known as Tango, Binairo and Twill."""
