# What all the bundled games start from, so that a published monster can be brought into any.
extends: [combat-core, fifth-powers]
title: Combat
