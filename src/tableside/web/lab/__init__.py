"""The lab's page: what was asked, the job that works it out, and the answer."""
